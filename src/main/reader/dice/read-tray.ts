import { trayMargin } from '../../../shared/games/boggle/photographed.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Projection } from '../answer-sheet/projection.ts'
import { toGrey } from '../detect/grey.ts'
import { encodePhoto, toCanvas, traySide } from '../image/canvas.ts'
import { decodeImage } from '../image/decode.ts'
import type { ColourImage, GreyImage } from '../image/image.ts'
import type { Photo, TrayReading } from '../reader.ts'
import { loadOnce } from '../recognise/load-once.ts'
import { chooseFaces, type SeenDie } from './choose-faces.ts'
import { findTray, pitchOf, reduced } from './find-tray.ts'
import { cellsOf, type DiceGrid } from './grid.ts'
import { loadDiceNetworks, type DiceNetworks } from './networks.ts'

/** Pixels a die: about what the faces were drawn with in training, and what the kept picture has. */
const readingPitch = 48
const picturePitch = 120

const noTray: TrayReading = { shows: 'no-tray', problem: message('models.noTray') }
const partOfTray: TrayReading = { shows: 'part-of-tray', problem: message('models.partOfTray') }

const openNetworks = loadOnce(loadDiceNetworks)

/** The tray from straight above, so that each die lies where it does on the board. */
function straighten({ width, height, data }: ColourImage, { size, toImage }: DiceGrid): Promise<Photo> {
  const side = Math.round((size + 2 * trayMargin) * picturePitch)
  const picture = new Uint8ClampedArray(side * side * 4).fill(255)
  const toCell = (pixel: number) => (pixel + 0.5) / picturePitch - trayMargin - 0.5
  for (let pixel = 0; pixel < side * side; pixel++) {
    const { x, y } = toImage({ x: toCell(pixel % side), y: toCell(Math.floor(pixel / side)) })
    const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)]
    const [across, down] = [x - 0.5 - left, y - 0.5 - top]
    const inside = left >= 0 && top >= 0 && left < width - 1 && top < height - 1
    for (let channel = 0; channel < 3; channel++) {
      const at = (top * width + left) * 4 + channel
      const along = (from: number) => data[from]! + (data[from + 4]! - data[from]!) * across
      picture[pixel * 4 + channel] = inside ? along(at) * (1 - down) + along(at + width * 4) * down : 128
    }
  }
  return encodePhoto(toCanvas({ width: side, height: side, data: picture }))
}

async function seeDice(grey: GreyImage, grid: DiceGrid, networks: DiceNetworks): Promise<SeenDie[]> {
  const { small, toSmall } = reduced(grey, readingPitch / pitchOf(grid))
  const dice: SeenDie[] = []
  for (const [die, cell] of cellsOf(grid.size).entries()) {
    const [peak, place] = [grid.peaks[die], grid.toImage(cell)]
    // Dice lie loose in their places, so the crop follows the die.
    const [right, down] = peak ? [peak.x - place.x, peak.y - place.y] : [0, 0]
    const toImage: Projection = (offset) => {
      const { x, y } = grid.toImage({ x: cell.x + offset.x, y: cell.y + offset.y })
      return toSmall({ x: x + right, y: y + down })
    }
    const { '': noDie = 0, ...chances } = await networks.readFace(small, toImage)
    dice.push({ chances, found: peak !== undefined && noDie < 0.5 })
  }
  return dice
}

const isLegible = ({ chances, found }: SeenDie): boolean => found && Math.max(...Object.values(chances)) > 0.6

/** The grid comes with a whole tray, and with part of one. */
export async function seeTray(
  image: ColourImage,
  language: LanguageName = 'en',
): Promise<{ reading: TrayReading; grid?: DiceGrid }> {
  const networks = await openNetworks()
  const grey = toGrey(image)
  const grid = await findTray(grey, networks)
  if (!grid) return { reading: noTray }
  const dice = await seeDice(grey, grid, networks)
  if (dice.filter(isLegible).length < dice.length / 2) return { reading: noTray }
  // Read as the square that fits, a tray with a row out of the picture would pass for a smaller one.
  if (grid.strays >= grid.size - 1) return { reading: partOfTray, grid }
  const share = (pitchOf(grid) * grid.size) ** 2 / (image.width * image.height)
  const picture = await straighten(image, grid)
  return { reading: { shows: 'tray', ...chooseFaces(dice, language), share, picture }, grid }
}

export async function readTray(file: Uint8Array, language?: LanguageName): Promise<TrayReading> {
  return (await seeTray((await decodeImage(file, traySide)).image, language)).reading
}
