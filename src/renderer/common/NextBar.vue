<template>
  <footer>
    <div class="row grow"><slot /></div>
    <slot name="next" />
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex: none;
  order: 1;
  align-items: center;
  gap: 0.6rem;
  min-height: 3.8rem;
  padding: 0.4rem 1.25rem;
  border-top: 1px solid var(--edge);
  background: var(--paper);
}

footer > .row {
  flex-wrap: nowrap;
}
</style>
