/** SQLite cannot change a constraint in place. The counter is kept, since undo steps name deleted rows by id. */
export const rebuild = (table: string, columns: string, rows: string): string => `
  CREATE TABLE rebuilt (${columns}) STRICT;
  INSERT INTO rebuilt ${rows};
  DELETE FROM sqlite_sequence WHERE name = 'rebuilt';
  UPDATE sqlite_sequence SET name = 'rebuilt' WHERE name = '${table}';
  DROP TABLE ${table};
  ALTER TABLE rebuilt RENAME TO ${table};`
