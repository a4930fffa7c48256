export * from '../players/renaming.ts'
