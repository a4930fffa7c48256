import type { Database } from 'better-sqlite3'
import { format1 } from './formats/format-1.ts'
import { format2 } from './formats/format-2.ts'
import { format3 } from './formats/format-3.ts'

/** SQL, or a function where stored values change too. */
export type Migration = string | ((database: Database) => void)

/** Step N takes a ledger from format N to N + 1. A released step is never edited. */
export const migrations: readonly Migration[] = [format1, format2, format3]

export const formatVersion = migrations.length
