import { defineStore } from 'pinia'

export const useLookup = defineStore('lookup', { state: () => ({ isOpen: false }) })
