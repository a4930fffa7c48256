<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRoute } from 'vue-router'
import KeyCap from './KeyCap.vue'
import { layers, useKeys } from './keys.ts'
import { useNotices } from './notices.ts'
import { t } from './words.ts'

const notices = useNotices()
// An open dialog makes the rest of the page inert, so the notices move into it.
const host = computed(() => layers.value.at(-1)?.element.value ?? 'body')

const route = useRoute()
watch(
  () => route.path,
  () => notices.moveOn(),
)

useKeys(
  (key) =>
    key === 'Escape' && notices.notices.some(({ isProblem }) => isProblem) ? notices.clear : undefined,
  {
    everywhere: true,
  },
)
</script>

<template>
  <Teleport :to="host" :disabled="host === 'body'">
    <aside class="notices" :aria-label="t('window.notices')" aria-live="polite">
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
          :aria-label="t('window.dismiss')"
          @click="notices.dismiss(notice.id)"
        >
          <KeyCap press="Escape" />
        </button>
      </p>
    </aside>
  </Teleport>
</template>

<style scoped>
/* A problem takes room of its own above the next step, so that it covers nothing. */
.notices {
  position: sticky;
  bottom: 0;
  z-index: 10;
  display: grid;
  flex: none;
  gap: 0.3rem;
  max-height: 30vh;
  overflow: auto;
}

.notices:has(.problem):not(dialog *) {
  padding: 0.3rem 1.25rem;
}

dialog .notices:not(:has(.problem)) {
  margin-top: -0.8rem;
}

p:not(.problem) {
  position: fixed;
  bottom: 4.5rem;
  left: 50%;
  width: max-content;
  max-width: min(44rem, 90vw);
  pointer-events: none;
  translate: -50%;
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
  padding-block: 0.3rem;
  color: var(--ink);
}
</style>
