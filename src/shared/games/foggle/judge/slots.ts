/**
 * Hands out slots (lines, or catches) that each serve one item. An item that has a slot never loses it,
 * but moves to another of its choices if that makes room, so no player loses by an unlucky first choice.
 */
export class Slots<Item, Slot> {
  readonly holders = new Map<Slot, Item>()
  readonly #choicesOf: (item: Item) => Slot[]

  constructor(choicesOf: (item: Item) => Slot[]) {
    this.#choicesOf = choicesOf
  }

  claim(item: Item, tried = new Set<Slot>()): boolean {
    const choices = this.#choicesOf(item)
    const makeRoom = (slot: Slot) => !tried.has(slot) && this.claim(this.holders.get(slot)!, tried.add(slot))
    const slot = choices.find((choice) => !this.holders.has(choice)) ?? choices.find(makeRoom)
    if (slot !== undefined) this.holders.set(slot, item)
    return slot !== undefined
  }

  /** The item in the way of one that got no slot. */
  rivalOf(item: Item): Item {
    return this.holders.get(this.#choicesOf(item)[0]!)!
  }
}
