export default {
  // After a file's name.
  noSuchFile: 'there is no such file',
  isFolder: 'this is a folder, not a file',
  notPermitted: 'permission to read it is denied',
  unreadable: 'it cannot be read ({{cause}})',

  photoTooLarge: 'A photo may be at most {{megabytes}} MB',
  listTooLarge: 'A list may be at most {{megabytes}} MB',
  roundFileTooLarge: 'A round file may be at most {{megabytes}} MB',
  wordListTooLarge: 'A word list may be at most {{megabytes}} MB',
  answersTooLarge: 'A file of answers may be at most {{megabytes}} MB',

  isZip: 'This is a zip, Word or Excel file. Save it as plain text or CSV',
  isOldOffice: 'This is a Word or Excel file. Save it as plain text or CSV',
  isPdf: 'This is a PDF. Save it as plain text or CSV',
  isRichText: 'This is rich text (RTF). Save it as plain text or CSV',
  isBinary:
    'This is a binary file, not plain text: line {{line}} has a control character. If it is text, save it as UTF-8',

  emptyJson: 'it is empty',
  invalidJson: 'it is not valid JSON: {{detail}}',
  curlyJson: 'it is not valid JSON (its quotes are curly, and must be straight): {{detail}}',
  notOneObject: 'it must hold one JSON object',
  unknownKey: 'unknown key "{{key}}"',
  unknownKeyIn: 'unknown key "{{key}}" in {{place}}',
  notAChoice: '{{place}} is {{value}}, but must be one of {{choices, commas}}',

  tooManyEntries: 'A player may have at most {{most, number}} entries',
  tooManyPlayers: 'At most {{most}} players can take part',
  noPlayers: 'There are no players',
  sameName: 'Two players are called "{{name}}". Give them different names',
  oneNameOrTwo:
    '"{{row, commas}}" could be one player or two. Put each name on its own line, without a comma',
  oneNameOrSeveral:
    '"{{row, commas}}" could be one player or several. Put each name on its own line, without a comma',
} as const
