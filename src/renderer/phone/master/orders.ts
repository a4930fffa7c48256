import { ref } from 'vue'
import type { Order } from '../../../main/referee/phones/master/orders.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { tell, view } from '../laptop.ts'

/** Why the laptop did not do what it was last asked. */
export const problem = ref<Message>()

/** The next button takes the place of the last, and must not get the second half of a double tap. */
const settlingMilliseconds = 350
export const isBusy = ref(false)

export async function ask(method: string, path: string, json: unknown): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  problem.value = (await tell(method, `master/${path}`, { json })).problem
  setTimeout(() => (isBusy.value = false), settlingMilliseconds)
}

export const give = (order: Order): Promise<void> =>
  ask('POST', 'orders', { round: view.value?.round, order })
