<script setup lang="ts">
import { ref } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import { usePhoneLink } from './phone-link.ts'
import PhoneDialog from './PhoneDialog.vue'

const { link } = usePhoneLink()
const isOpen = ref(false)
</script>

<template>
  <KeyButton class="small" press="Mod+i" @act="isOpen = true"
    >{{ t('sheets.phones') }}<span v-if="link" class="on"> {{ t('sheets.phonesOn') }}</span></KeyButton
  >
  <Teleport to="body"><PhoneDialog v-if="isOpen" @close="isOpen = false" /></Teleport>
</template>

<style scoped>
.on {
  padding-inline: 0.5em;
  border-radius: 1em;
  background: var(--green);
  color: var(--paper);
  font-size: 0.8rem;
}
</style>
