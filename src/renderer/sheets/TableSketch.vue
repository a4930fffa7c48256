<script setup lang="ts">
/** How the photo should look: the sheets a finger apart, around the tray. */
defineProps<{ hasDice: boolean }>()
const sheets = [
  { x: 26, y: 26, turn: -4, hue: 255 },
  { x: 218, y: 24, turn: 3, hue: 28 },
  { x: 24, y: 152, turn: 2, hue: 150 },
  { x: 216, y: 150, turn: -3, hue: 310 },
]
const lineLengths = [38, 28, 46, 33, 24]
</script>

<template>
  <svg viewBox="0 0 320 280" aria-hidden="true">
    <rect class="table" x="6" y="6" width="308" height="268" rx="14" />
    <g
      v-for="{ x, y, turn, hue } in sheets"
      :key="hue"
      :transform="`translate(${hasDice ? x : 160 + (x - 160) * 0.48 - 20} ${y}) rotate(${turn} 38 52)`"
    >
      <rect class="sheet" width="78" height="104" rx="3" />
      <path d="M12 17q5-7 9-1t9-1t9 0t9 0" :stroke="`oklch(0.47 0.14 ${hue})`" stroke-width="3" />
      <path
        v-for="(length, line) in lineLengths"
        :key="line"
        class="line"
        :d="`M12 ${36 + line * 13}h${length}`"
      />
    </g>
    <g v-if="hasDice" transform="translate(117 97)">
      <rect class="tray" width="86" height="86" rx="8" />
      <rect
        v-for="(_, die) in 16"
        :key="die"
        class="die"
        :x="6 + (die % 4) * 19"
        :y="6 + Math.floor(die / 4) * 19"
        width="17"
        height="17"
        rx="4"
      />
    </g>
    <path class="frame" d="M3 34V3h31M286 3h31v31M317 246v31h-31M34 277H3v-31" />
  </svg>
</template>

<style scoped>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.table {
  fill: light-dark(#c9b28c, #574a38);
}

.sheet,
.die {
  fill: var(--die);
}

.tray {
  fill: var(--tray);
}

.line {
  stroke: #8a8378;
  stroke-width: 2.5;
}

.frame {
  stroke: var(--accent);
  stroke-width: 5;
}
</style>
