<script setup lang="ts">
import { computed } from 'vue'
import type { CameraView } from '../../../main/referee/phones/master/master-view.ts'
import { message } from '../../../shared/messages/message.ts'
import RichSentence from '../../common/RichSentence.vue'
import { t } from '../../common/words.ts'
import { namesOf } from '../laptop.ts'

const props = defineProps<{ view: CameraView }>()
const missing = computed(() => props.view.tables.filter(({ missingIds }) => missingIds.length > 0))
const missingIds = computed(() => missing.value.flatMap((table) => table.missingIds))
const mostNamesShown = 12
</script>

<template>
  <div role="status" :aria-label="t('phone.stillMissing')">
    <p v-if="missingIds.length === 0">{{ t('phone.everySheetIsIn') }}</p>
    <p v-else-if="!view.isRoom">{{ t('phone.namesToCome', { names: namesOf(missingIds) }) }}</p>
    <!-- Many names would push the photos off the screen. -->
    <details v-else :open="missingIds.length <= mostNamesShown">
      <summary>{{ t('phone.stillToCome', { count: missingIds.length }) }}</summary>
      <p v-for="table in missing" :key="table.id">
        <RichSentence :of="message('phone.missingAtTable', { table: '', names: namesOf(table.missingIds) })">
          <template #table
            ><strong>{{ t('phone.table', { number: table.number }) }}</strong></template
          >
        </RichSentence>
      </p>
    </details>
  </div>
</template>
