<script setup lang="ts">
/** The posts of one shopper or brand. */
import AuthorHeader from './AuthorHeader.vue';
import FeedLayout from './FeedLayout.vue';
import PostList from './PostList.vue';

defineProps<{ authorId: string }>();
</script>

<template>
  <FeedLayout>
    <PostList :key="authorId" path="/api/user/posts" :author-id>
      <template #header="{ newest }"
        ><AuthorHeader :author-id :name-from-posts="newest?.authorName"
      /></template>
    </PostList>
  </FeedLayout>
</template>
