export function listOf(items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('')
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

const smallNumbers = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
export const inWords = (count: number): string => smallNumbers[count] ?? String(count)
