<script setup lang="ts">
/** A stacked Chart.js bar chart, vertical by default. */
import { BarController, BarElement, CategoryScale, Chart, Legend, LinearScale, Tooltip } from 'chart.js';
import { useTemplateRef, watchPostEffect } from 'vue';

Chart.register(BarController, BarElement, CategoryScale, Legend, LinearScale, Tooltip);

const MAX_LABEL_LENGTH = 12;

const { labels, series, horizontal, formatValue } = defineProps<{
  description: string;
  labels: string[];
  series: { label: string; data: (number | null)[]; colour: string }[];
  horizontal?: boolean;
  /** Formats the axis and the tooltips, for values that are not counts. */
  formatValue?: (value: number) => string;
}>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');

function truncatedLabel(index: string | number): string {
  const characters = Array.from(labels[Number(index)] ?? '');
  return characters.slice(0, MAX_LABEL_LENGTH).join('') + (characters.length > MAX_LABEL_LENGTH ? '…' : '');
}

watchPostEffect((onCleanup) => {
  if (!canvas.value) return;
  const labelAxis = {
    stacked: true,
    grid: { display: false },
    ticks: { callback: truncatedLabel, maxRotation: 0, autoSkip: !horizontal, autoSkipPadding: 16 },
  };
  const valueAxis = {
    stacked: true,
    grid: { color: '#eef0f3' },
    border: { display: false },
    ticks: {
      maxTicksLimit: 6,
      ...(formatValue
        ? { callback: (value: string | number) => formatValue(Number(value)) }
        : { precision: 0 }),
    },
  };
  const chart = new Chart(canvas.value, {
    type: 'bar',
    data: {
      labels,
      datasets: series.map(({ label, data, colour }) => ({
        label,
        data,
        backgroundColor: colour,
        borderRadius: 3,
        maxBarThickness: horizontal ? 16 : 44,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: horizontal ? 'y' : 'x',
      interaction: { mode: 'index', intersect: false, axis: horizontal ? 'y' : 'x' },
      scales: horizontal ? { x: valueAxis, y: labelAxis } : { x: labelAxis, y: valueAxis },
      plugins: {
        legend: { display: series.length > 1, align: 'end', labels: { boxWidth: 12 } },
        tooltip: {
          callbacks: formatValue
            ? { label: ({ raw }) => (raw === null ? '–' : formatValue(Number(raw))) }
            : {},
        },
      },
    },
  });
  onCleanup(() => chart.destroy());
});
</script>

<template>
  <div class="chart" :style="{ height: `${horizontal ? 40 + 26 * labels.length : 240}px` }">
    <canvas ref="canvas" role="img" :aria-label="description" />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  overflow: hidden;
}
</style>
