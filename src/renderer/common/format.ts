export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number.toLocaleString('en')} ${number === 1 ? one : many}`

/** With a true minus sign, which reads from across a room. */
export const showNumber = (number: number): string => String(number).replace('-', '−')

export const showChange = (number: number): string => (number > 0 ? `+${number}` : showNumber(number))

export const listNames = (names: string[]): string => new Intl.ListFormat('en-GB').format(names)

export const showDay = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' })

export function showClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
