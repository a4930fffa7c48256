<script setup lang="ts">
import { reactive, useTemplateRef } from 'vue'
import type { GroupChange, GroupView } from '../../main/referee/groups/groups.ts'
import { counted } from '../../shared/wording.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import RosterButton from '../setup/RosterButton.vue'
import MemberTicks from './MemberTicks.vue'

/** Makes a new group where none is given. */
const props = defineProps<{ group?: GroupView }>()
const emit = defineEmits<{ close: []; done: [groupId: number | null] }>()
const roster = useTemplateRef<InstanceType<typeof RosterButton>>('roster')
const form = reactive<GroupChange>({ name: props.group?.name ?? '', joining: '', leavingIds: [] })

const add = (names: string[]): string =>
  (form.joining = [form.joining.trim(), ...names].filter(Boolean).join('\n'))

let isSaving = false
async function save(): Promise<void> {
  if (isSaving) return
  isSaving = true
  const { group } = props
  const groupId = await command(() =>
    group ? api.groups[':id'].$put({ ...byId(group.id), json: form }) : api.groups.$post({ json: form }),
  )
  isSaving = false
  if (groupId) emit('done', groupId)
}

async function remove({ id, name, tournaments }: GroupView): Promise<void> {
  const kept = ` Strikeout keeps its ${counted(tournaments, 'tournament')}, in no group. A player whose name is taken there gets “(${name})” after it.`
  const text = `Its list of players and its league go.${tournaments > 0 ? kept : ''}`
  if (!(await confirmFirst({ title: `Delete ${name}?`, text, yes: 'Delete the group', no: 'Keep it' })))
    return
  if (await command(() => api.groups[':id'].$delete(byId(id)))) emit('done', null)
}
</script>

<template>
  <AppDialog :title="group ? `Edit ${group.name}` : 'New group'" width="44rem" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <p v-if="!group" class="hint">
        A class, club or family, with its own list of players, history and league.
      </p>
      <label class="field">
        <span>The group’s name</span>
        <input v-model="form.name" placeholder="Class 4B" autofocus />
      </label>
      <MemberTicks
        v-if="group?.members.length"
        v-model="form.leavingIds"
        :members="group.members"
        label="Untick anyone who has left. They keep their history."
      />
      <label class="field">
        <span>{{ group ? 'Add players' : 'Players' }}</span>
        <textarea
          v-model="form.joining"
          :rows="group ? 3 : 9"
          spellcheck="false"
          placeholder="Names, with commas or one a line"
          @paste="roster?.onPaste($event)"
        />
      </label>
      <div class="row">
        <RosterButton ref="roster" @names="add">From a class list…</RosterButton>
        <span class="grow" />
        <button v-if="group" type="button" class="quiet bad" @click="remove(group)">Delete the group…</button>
        <button class="primary">Save the group</button>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
textarea {
  resize: none;
}
</style>
