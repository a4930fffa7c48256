<script setup lang="ts">
import NoticeStack from './common/NoticeStack.vue'
import LookupDialog from './words/LookupDialog.vue'
</script>

<template>
  <RouterView />
  <LookupDialog />
  <NoticeStack />
</template>
