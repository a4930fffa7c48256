import { computed, ref, shallowRef } from 'vue'
import { messageOf } from '../common/api.ts'

/** Dice that were made to a wish. They are on offer only while the wish is as it was. */
export function useDiceDraft<Wish, Dice>(wish: () => Wish, make: (wish: Wish) => Promise<Dice>) {
  const outcome = shallowRef<{ wish: string; dice?: Dice; problem?: string }>()
  const isBusy = ref(false)
  const current = computed(() => (outcome.value?.wish === JSON.stringify(wish()) ? outcome.value : undefined))

  async function draw(): Promise<void> {
    if (isBusy.value) return
    const asked = wish()
    isBusy.value = true
    const answer = await make(asked).then(
      (dice) => ({ dice }),
      (error: unknown) => ({ problem: messageOf(error) }),
    )
    outcome.value = { wish: JSON.stringify(asked), ...answer }
    isBusy.value = false
  }

  return {
    dice: computed(() => (isBusy.value ? undefined : current.value?.dice)),
    problem: computed(() => current.value?.problem),
    isBusy,
    draw,
  }
}
