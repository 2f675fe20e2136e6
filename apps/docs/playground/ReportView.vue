<script setup lang="ts">
import type { Remedy } from "@tightfit/core";
import { REPORT_STYLE } from "@tightfit/report/html";

/** The markup must come from @tightfit/report/html, which escapes users' text. */
defineProps<{ markup: string }>();
const emit = defineEmits<{ apply: [remedies: Remedy[]] }>();

function handleClick({ target }: Event): void {
  const remedies = (target as Element).closest("button")?.dataset.remedies;
  if (remedies) emit("apply", JSON.parse(remedies));
}
</script>

<template>
  <div>
    <component is="style" v-text="REPORT_STYLE" />
    <div class="tightfit" @click="handleClick" v-html="markup" />
  </div>
</template>
