// Run after changing icon.svg. electron-builder makes each platform's sizes from this one picture.
import { readFileSync, writeFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { resourcePath } from '../../src/main/resources.ts'

const side = 1024
const canvas = createCanvas(side, side)
canvas
  .getContext('2d')
  .drawImage(await loadImage(readFileSync(resourcePath('icons', 'icon.svg'))), 0, 0, side, side)
writeFileSync(resourcePath('icons', 'icon.png'), await canvas.encode('png'))
