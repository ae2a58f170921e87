import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { CategoryMenuController } from './category-menu.controller';
import { EmptyCategoriesService } from './empty-categories.service';

@Module({
  imports: [ProductClientModule],
  controllers: [CategoryMenuController],
  providers: [EmptyCategoriesService],
})
export class CategoriesModule {}
