<template>
  <span class="brand" translate="no">Strike<span class="struck">out</span></span>
</template>

<style scoped>
.brand {
  font: 1.7rem/1 var(--hand);
}

.struck {
  color: inherit;
  animation: none;
}
</style>
