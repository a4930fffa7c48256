<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { GivenKey, WantedKey } from '../../../main/referee/games/foggle/choose-game.ts'
import { parseKey } from '../../../shared/games/foggle/variants/keys.ts'
import { messageOf } from '../../common/api.ts'
import AppDialog from '../../common/AppDialog.vue'
import { t } from '../../common/words.ts'

/** Asks for the keys that a closed round needs before it can become another game. */
const props = defineProps<{ game: string; wanted: WantedKey[] }>()
const emit = defineEmits<{ give: [keys: GivenKey[]] }>()
const texts = reactive<string[]>([])
const problem = ref('')

function give(): void {
  try {
    const keys = props.wanted.map(({ tableId, playerId }, at) => ({
      ...{ tableId, playerId },
      key: parseKey(texts[at] ?? ''),
    }))
    emit('give', keys)
  } catch (error) {
    problem.value = messageOf(error)
  }
}
</script>

<template>
  <AppDialog :title="t('foggleScreens.changeGameTo', { game })">
    <form class="stack" @submit.prevent="give" @input="problem = ''">
      <p>
        {{ t('foggleScreens.wantsKeys', { count: wanted.length }) }}
      </p>
      <div class="fields">
        <label v-for="({ name }, at) in wanted" :key="at" class="field">
          <span>{{ name ? t('foggleScreens.keyOf', { name }) : t('foggleScreens.key') }}</span>
          <input v-model="texts[at]" inputmode="numeric" required :autofocus="at === 0" />
        </label>
      </div>
      <p v-if="problem" class="warning" role="alert">{{ problem }}</p>
      <div>
        <button class="primary">{{ t('foggleScreens.changeGame') }}</button>
      </div>
    </form>
  </AppDialog>
</template>
