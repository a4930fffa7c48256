import { ref, watch } from 'vue'

/** A browser that blocks storage throws, and then the name lasts only as long as the page. */
function storage(): Storage | undefined {
  try {
    return localStorage
  } catch {
    return undefined
  }
}

export const myName = ref(storage()?.getItem('player') ?? '')

watch(myName, (name) => storage()?.setItem('player', name))
