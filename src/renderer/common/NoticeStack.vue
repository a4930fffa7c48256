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
    key === 'Escape' &&
    notices.notices.some(({ kind }) => kind === 'problem' || (kind === 'news' && layers.value.length === 0))
      ? notices.clear
      : undefined,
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
        :class="notice.kind"
        :role="notice.kind === 'problem' ? 'alert' : 'status'"
      >
        <span class="grow">{{ notice.text }}</span>
        <button v-if="notice.action" class="small" @click="notice.action.act">
          {{ notice.action.label }}
        </button>
        <button
          v-if="notice.kind !== 'remark'"
          class="quiet small"
          :aria-label="t('window.dismiss')"
          @click="notices.dismiss(notice.id)"
        >
          ✕ <KeyCap v-if="notice.kind === 'problem' || layers.length === 0" class="key-hint" press="Escape" />
        </button>
      </p>
    </aside>
  </Teleport>
</template>

<style scoped>
/* A notice that stays takes room of its own above the next step, so that it covers nothing. */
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

.notices:has(.problem, .news):not(dialog *) {
  padding: 0.3rem 1.25rem;
}

dialog .notices:not(:has(.problem, .news)) {
  margin-top: -0.8rem;
}

.notices:has(.news) .remark {
  position: static;
  justify-self: center;
  translate: none;
}

.remark {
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

.problem,
.news {
  border: 2px solid var(--red);
  border-left-width: 8px;
  background: var(--paper);
  padding-block: 0.3rem;
  color: var(--ink);
}

.news {
  border-color: var(--amber);
}
</style>
