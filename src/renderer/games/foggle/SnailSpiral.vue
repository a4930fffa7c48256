<script setup lang="ts">
import { gridSize, spiralCells } from '../../../shared/games/foggle/dice/grid.ts'

const centres = spiralCells.map((cell) => ({
  x: (cell % gridSize) + 0.5,
  y: Math.floor(cell / gridSize) + 0.5,
}))

/** An arrowhead in each gap, so that the spiral never crosses a digit. */
const arrows = centres.slice(1).map((to, index) => {
  const from = centres[index] ?? to
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`
})
</script>

<template>
  <path
    v-for="transform in arrows"
    :key="transform"
    d="M-.2-.045H0v-.09L.2 0 0 .135v-.09h-.2z"
    fill="#e07b16"
    :transform
  />
</template>
