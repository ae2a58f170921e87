<script setup lang="ts">
import FeedFrame from './FeedFrame.vue';
import PostStream from './PostStream.vue';
</script>

<template>
  <FeedFrame view="latest"><PostStream path="/api/user/posts" /></FeedFrame>
</template>
