<script setup lang="ts">
import { computed } from 'vue'
import { layers, useKeys } from './keys.ts'
import { useNotices } from './notices.ts'

const notices = useNotices()
// An open dialog makes the rest of the page inert, so the notices move into it.
const host = computed(() => layers.value.at(-1)?.element.value ?? 'body')

useKeys(
  (key) =>
    key === 'Escape' && notices.notices.some(({ isProblem }) => isProblem) ? notices.clear : undefined,
  {
    everywhere: true,
  },
)
</script>

<template>
  <Teleport :to="host">
    <aside class="notices" aria-label="Notices" aria-live="polite">
      <p
        v-for="notice in notices.notices"
        :key="notice.id"
        :class="{ problem: notice.isProblem }"
        :role="notice.isProblem ? 'alert' : 'status'"
      >
        <span class="grow">{{ notice.text }}</span>
        <button
          v-if="notice.isProblem"
          class="quiet small"
          aria-label="Dismiss"
          @click="notices.dismiss(notice.id)"
        >
          <kbd>Esc</kbd>
        </button>
      </p>
    </aside>
  </Teleport>
</template>

<style scoped>
.notices {
  position: fixed;
  bottom: 4.5rem;
  left: 50%;
  z-index: 10;
  display: grid;
  gap: 0.4rem;
  width: max-content;
  max-width: min(44rem, 90vw);
  max-height: 60vh;
  padding: 0.5rem;
  overflow: auto;
  translate: -50%;
}

.notices:empty {
  padding: 0;
}

p {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding: 0.6rem 1rem;
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--paper);
  overflow-wrap: anywhere;
}

.problem {
  border: 2px solid var(--red);
  border-left-width: 8px;
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
}
</style>
