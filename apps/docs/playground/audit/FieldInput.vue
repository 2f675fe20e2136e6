<script setup lang="ts">
import { describeDefault } from "@tightfit/core/internal";
import { formatFlag } from "@tightfit/report/internal";
import { computed, useId } from "vue";
import { isColumnField, type Field } from "./fields.js";

const BOOLEAN_LABELS = new Map(Object.entries({ true: "yes", false: "no" }));

const { field, columns } = defineProps<{ field: Field; columns: string[] }>();
/** The arguments of the option's flag. */
const texts = defineModel<readonly string[]>({ default: () => [] });
const id = useId();

/** The control's text, with one line for each argument of a repeatable option. */
const text = computed({
  get: () => texts.value.join("\n"),
  set: (value) => (texts.value = field.type.merge ? value.split("\n") : [value]),
});
const title = computed(() => field.name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
const isColumnList = computed(() => isColumnField(field) && field.type.merge !== undefined);
const isKeyedByColumn = computed(() => field.placeholder?.startsWith("name="));
const choices = computed(() => {
  if (field.type.kind === "boolean") return BOOLEAN_LABELS;
  const values = isColumnField(field) ? columns : field.type.choices;
  return values && new Map(values.map((value) => [value, value]));
});
const defaultText = computed(() => describeDefault(field) ?? BOOLEAN_LABELS.get(String(field.default)));
const controlAttributes = computed(() => ({ id, name: field.name, "aria-describedby": `${id}-description` }));

function addColumn({ target }: Event): void {
  const select = target as HTMLSelectElement;
  texts.value = [...texts.value.filter(Boolean), isColumnList.value ? select.value : `${select.value}=`];
  select.value = "";
  if (isKeyedByColumn.value) document.getElementById(id)?.focus();
}
</script>

<template>
  <div class="field">
    <label :for="id">
      <b>{{ title }}</b>
      <code>{{ formatFlag({ option: field.name, value: field.default !== true }) }}</code>
    </label>
    <select v-if="choices && !isColumnList" v-model="text" v-bind="controlAttributes">
      <option value="">{{ defaultText && `default: ${defaultText}` }}</option>
      <option v-for="[value, label] in choices" :key="value" :value>{{ label }}</option>
    </select>
    <textarea
      v-else-if="field.type.merge && !isColumnList"
      v-model="text"
      v-bind="controlAttributes"
      :placeholder="`${field.placeholder}, one per line`"
      rows="1"
    />
    <input
      v-else-if="!isColumnList"
      v-model="text"
      v-bind="controlAttributes"
      type="text"
      :placeholder="defaultText"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <select
      v-if="isColumnList || isKeyedByColumn"
      v-bind="isColumnList ? controlAttributes : { 'aria-label': `Add a column to ${title}` }"
      @change="addColumn"
    >
      <option value="">Add a column…</option>
      <option v-for="column in columns" :key="column" :value="column" :disabled="texts.includes(column)">
        {{ column }}
      </option>
    </select>
    <div v-if="isColumnList && texts.length > 0" class="selected">
      <button
        v-for="(column, index) in texts"
        :key="column"
        type="button"
        :aria-label="`Remove ${column} from ${title}`"
        @click="texts = texts.toSpliced(index, 1)"
      >
        {{ column }} ×
      </button>
    </div>
    <small :id="`${id}-description`">{{ field.description }}</small>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  font-size: 0.875rem;
}

.field label {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
}

b::first-letter,
small::first-letter {
  text-transform: uppercase;
}

code,
small {
  color: var(--vp-c-text-2);
  font-size: 0.75rem;
  line-height: 1.3;
}

.field .selected button {
  margin: 0 0.25rem 0.25rem 0;
  padding: 0 0.5rem;
  font-weight: 400;
  overflow-wrap: anywhere;
}
</style>
