<script setup lang="ts">
import { ref, useId, useTemplateRef } from 'vue'
import { useHold } from './holds.ts'
import { useKeys } from './keys.ts'
import { useWindowEvent } from './window-event.ts'

/** A button with more behind it. What is behind it stays mounted, so its keys work while it is shut. */
defineProps<{ label: string; opens?: 'up' }>()
const isOpen = ref(false)
const root = useTemplateRef<HTMLElement>('root')
const panelId = useId()

useHold(() => isOpen.value)
useKeys((key) => (key === 'Escape' && isOpen.value ? () => (isOpen.value = false) : undefined))
for (const name of ['pointerdown', 'focusin'] as const)
  useWindowEvent(name, ({ target }) => {
    if (target instanceof Node && !root.value?.contains(target)) isOpen.value = false
  })

function onChoice({ target }: Event): void {
  if (target instanceof Element && target.closest('button, a')) isOpen.value = false
}
</script>

<template>
  <div ref="root" class="pop">
    <button
      type="button"
      :class="{ quiet: $slots.face }"
      :aria-label="label"
      :title="$slots.face ? label : undefined"
      :aria-expanded="isOpen"
      :aria-controls="panelId"
      @click="isOpen = !isOpen"
    >
      <slot name="face">{{ label }} <span class="arrow" :class="opens" /></slot>
    </button>
    <div v-show="isOpen" :id="panelId" class="panel" :class="opens" role="group" @click="onChoice">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.pop {
  position: relative;
  width: fit-content;
}

.arrow {
  border: 0.3em solid transparent;
  border-top-color: currentColor;
  border-bottom: 0;
}

.arrow.up {
  rotate: 180deg;
}

.panel {
  position: absolute;
  top: calc(100% + 0.3rem);
  z-index: 20;
  display: grid;
  width: max-content;
  min-width: 13rem;
  max-height: calc(100vh - 5rem);
  padding: 0.4rem;
  overflow-y: auto;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: var(--shadow);
}

.panel.up {
  top: auto;
  bottom: calc(100% + 0.3rem);
}

.panel > :deep(:is(button, a)) {
  display: flex;
  justify-content: space-between;
  gap: 1.5rem;
  padding: 0.35rem 0.7rem;
  border: 0;
  border-radius: 8px;
  background: none;
  color: inherit;
  font-weight: 700;
  text-decoration: none;
}

.panel > :deep(:is(button, a):hover) {
  background: var(--paper-shade);
}

.panel > :deep(hr) {
  width: 100%;
  margin-block: 0.25rem;
  border: 0;
  border-top: 1px solid var(--rule);
}
</style>
