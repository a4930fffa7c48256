<script lang="ts">
import moved from '../players/RenamingDialog.vue'

export default moved
</script>
