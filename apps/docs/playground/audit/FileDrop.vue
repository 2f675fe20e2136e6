<script setup lang="ts">
import { ref } from "vue";

defineProps<{ file?: File; prompt: string }>();
const emit = defineEmits<{ open: [file: File]; reject: [message: string] }>();
const isDragging = ref(false);

function handleDrop({ dataTransfer }: DragEvent): void {
  isDragging.value = false;
  const items = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  const entry = items[0]?.webkitGetAsEntry();
  if (items.length > 1) emit("reject", `${items.length} files were dropped. Drop one table.`);
  else if (entry?.isDirectory) emit("reject", `${entry.name} is a directory. Drop one table from inside it.`);
  else if (items.length === 1) emit("open", items[0].getAsFile()!);
}

function handleChange({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.files?.length) emit("open", input.files[0]);
  // Clear the input, so that selecting the same file again fires a change event.
  input.value = "";
}
</script>

<template>
  <div @dragover.prevent="isDragging = true" @dragleave="isDragging = false" @drop.prevent="handleDrop">
    <label class="drop" :class="{ dragging: isDragging }">
      <input type="file" class="visually-hidden" @change="handleChange" />
      <b>{{ file?.name ?? prompt }}</b>
      {{ file ? "Drop or choose another" : "CSV, TSV, Excel, Parquet and others, with one row for each observation" }}
    </label>
    <slot />
  </div>
</template>

<style scoped>
.drop {
  position: relative;
  padding: 1.5rem 1rem;
  border: 2px dashed var(--vp-c-border);
  border-radius: 10px;
  color: var(--vp-c-text-2);
  text-align: center;
  overflow-wrap: anywhere;
  cursor: pointer;

  b {
    display: block;
    color: var(--vp-c-text-1);
    font-size: 1rem;
  }

  &:is(.dragging, :hover, :focus-within) {
    border-color: var(--vp-c-brand-1);
    background: var(--vp-c-brand-soft);
  }
}
</style>
