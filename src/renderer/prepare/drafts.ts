import type { Component } from 'vue'
import type { Family } from '../../shared/games/names.ts'
import LevelGridDraft from './LevelGridDraft.vue'
import WordBoardDraft from './WordBoardDraft.vue'

/** Each takes `terms`, and emits `prepared` with its dice, or with nothing once they no longer fit the wish. */
export const drafts: Record<Family, Component> = { boggle: WordBoardDraft, foggle: LevelGridDraft }
