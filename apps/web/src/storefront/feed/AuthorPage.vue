<script setup lang="ts">
import AuthorHead from './AuthorHead.vue';
import FeedColumn from './FeedColumn.vue';
import PostStream from './PostStream.vue';

defineProps<{ authorId: string }>();
</script>

<template>
  <FeedColumn>
    <PostStream :key="authorId" path="/api/user/posts" :author-id>
      <template #head="{ newest }"><AuthorHead :author-id :posted-as="newest?.authorName" /></template>
    </PostStream>
  </FeedColumn>
</template>
