<script setup lang="ts">
import { useTemplateRef } from "vue";

defineProps<{ name: string; label: string; min: number; max: number; step: number }>();
const value = defineModel<number>({ required: true });
const input = useTemplateRef("input");

// A touch moves the thumb before the browser knows that the gesture is a scroll, which it signals by `pointercancel`.
let valueBeforeGesture = value.value;
let isScrolling = false;

function startGesture(): void {
  valueBeforeGesture = value.value;
  isScrolling = false;
}

function cancelGesture(): void {
  isScrolling = true;
  updateValue();
}

function updateValue(): void {
  if (isScrolling) input.value!.valueAsNumber = valueBeforeGesture;
  value.value = input.value!.valueAsNumber;
}
</script>

<template>
  <label>
    <span>
      {{ label }} <b>{{ value }}</b>
    </span>
    <input
      ref="input"
      type="range"
      v-bind="{ name, min, max, step, value }"
      @pointerdown="startGesture"
      @keydown="startGesture"
      @pointercancel="cancelGesture"
      @input="updateValue"
    />
  </label>
</template>

<style scoped>
span {
  display: flex;
  justify-content: space-between;
}

input {
  width: 100%;
  margin: 0;
  accent-color: var(--vp-c-brand-1);
  touch-action: pan-y;
}
</style>
