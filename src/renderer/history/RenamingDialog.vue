<script lang="ts">
export { default } from '../players/RenamingDialog.vue'
</script>
