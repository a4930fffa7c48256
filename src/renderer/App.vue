<script setup lang="ts">
import ConfirmDialog from './common/ConfirmDialog.vue'
import NoticeStack from './common/NoticeStack.vue'
import { stayAwakeForPhones } from './sheets/phone-link.ts'
import LookupDialog from './words/LookupDialog.vue'

stayAwakeForPhones()
</script>

<template>
  <RouterView />
  <LookupDialog />
  <ConfirmDialog />
  <NoticeStack />
</template>
