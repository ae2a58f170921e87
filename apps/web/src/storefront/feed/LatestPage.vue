<script setup lang="ts">
/** The latest posts from all authors. */
import FeedTab from './FeedTab.vue';
import PostList from './PostList.vue';
</script>

<template>
  <FeedTab view="latest"><PostList path="/api/user/posts" /></FeedTab>
</template>
