<script setup lang="ts">
import type { Post } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';
import { isBrand } from '../../posts/is-brand';

const { post } = defineProps<{ post: Post }>();
const { t, locale } = useI18n();
const unavailableGoodsCount = computed((): number => post.skuIds.length - (post.goods?.length ?? 0));
</script>

<template>
  <li>
    <div class="entry-main">
      <p class="row">
        <RouterLink class="link" :to="{ query: { author: post.authorId } }" aria-current-value="false">{{
          post.authorName ?? post.authorId
        }}</RouterLink>
        <ElTag v-if="isBrand(post)" type="info" disable-transitions>{{ t('posts.brand') }}</ElTag>
        <time class="note" :datetime="post.createTime">{{ formatTime(post.createTime, locale) }}</time>
      </p>
      <p class="text">{{ post.text }}</p>
      <p v-for="{ id, title, price } in post.goods ?? []" :key="id" class="note">
        {{ title }} · {{ formatPrice(price) }}
      </p>
      <p v-if="unavailableGoodsCount > 0" class="note">
        {{ t('posts.unavailableGoods', { count: unavailableGoodsCount }) }}
      </p>
    </div>
    <slot />
  </li>
</template>

<style scoped>
.text {
  margin-block: 4px;
  overflow: hidden;
  white-space: pre-wrap;
}
</style>
