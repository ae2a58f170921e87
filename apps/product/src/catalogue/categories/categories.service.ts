import {
  Rejection,
  type Category,
  type CategoryInput,
  type CategoryLevel,
  type CategoryTree,
  type CategoryView,
  type Saved,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import type { NamedRow } from '../../database/row';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { FormerNamesRepository } from '../renames/former-names.repository';
import { UsageService } from '../usage/usage.service';
import { CategoriesRepository } from './categories.repository';

export const noSuchCategory = (field: string, level: number, id: number): Rejection =>
  new Rejection(problem('category.notFound', { id, level }, field));

@Injectable()
export class CategoriesService {
  constructor(
    private readonly requests: IdempotentRequests,
    private readonly catalogue: CatalogueWriter,
    private readonly categories: CategoriesRepository,
    private readonly formerNames: FormerNamesRepository,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
  ) {}

  async getTree(): Promise<CategoryTree> {
    const [first, second, third] = await Promise.all([
      this.categories.findLevel(1),
      this.categories.findLevel(2),
      this.categories.findLevel(3),
    ]);
    const secondByParent = groupBy(second, ({ parentId }) => parentId);
    const thirdByParent = groupBy(third, ({ parentId }) => parentId);
    return first.map((top, position) => ({
      index: position + 1,
      ...toTreeNode(top),
      categoryChild: (secondByParent[top.id] ?? []).map((middle) => ({
        ...toTreeNode(middle),
        categoryChild: (thirdByParent[middle.id] ?? []).map(toTreeNode),
      })),
    }));
  }

  findView(category3Id: number): Promise<CategoryView | null> {
    return this.categories.findView(category3Id);
  }

  listTopLevel(): Promise<Category[]> {
    return this.categories.findTopLevel();
  }

  /** @param level the level of the children */
  listChildren(level: 2 | 3, parentId: number): Promise<Category[]> {
    return this.categories.findChildren(level, parentId);
  }

  /** Creates a category or, given its id, renames or moves it. */
  save({ level, id, ...input }: CategoryInput): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', (sql, changes) =>
      this.requests.once(sql, async () => {
        await this.writeLock.acquire(sql);
        const stored = id === undefined ? undefined : await this.categories.find(sql, level, id);
        if (id !== undefined && !stored) return noSuchCategory('id', level, id);
        if (level === 1 && input.parentId !== undefined)
          return new Rejection(problem('category.parentOfTopLevel', {}, 'parentId'));
        const name = input.name ?? stored?.name;
        const parentId = level === 1 ? 0 : (input.parentId ?? stored?.parentId);
        if (name === undefined) return new Rejection(problem('input.required', {}, 'name'));
        if (parentId === undefined) return new Rejection(problem('input.required', {}, 'parentId'));
        if (level > 1 && !(await this.categories.find(sql, level - 1, parentId)))
          return noSuchCategory('parentId', level - 1, parentId);

        const node = { name, parentId };
        const sameNameId = await this.categories.findIdByName(sql, level, node);
        if (sameNameId !== undefined && sameNameId !== id)
          return new Rejection(problem('category.nameTaken', { id: sameNameId, name }, 'name'));

        if (id === undefined) return { id: await this.categories.create(sql, level, node) };
        if (name !== stored?.name || parentId !== stored.parentId)
          await this.formerNames.recordCategoryPaths(sql, level, id);
        await this.categories.update(sql, level, id, node);
        changes.add(`category${level}`, id);
        return { id };
      }),
    );
  }

  delete(level: CategoryLevel, id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql) => {
      // An attribute's category has no foreign key, so only this lock stops one from being added meanwhile.
      await this.writeLock.acquire(sql);
      return this.usage.deleteIfUnused(sql, `base_category${level}`, id, 'category');
    });
  }
}

function toTreeNode({ id, name }: NamedRow): { categoryId: number; categoryName: string } {
  return { categoryId: id, categoryName: name };
}
