import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { AuthorsController } from './authors.controller';
import { AuthorsRepository } from './authors.repository';
import { AuthorsService } from './authors.service';

/** An author is a shopper or a brand that can post and be followed. */
@Module({
  imports: [ProductClientModule],
  controllers: [AuthorsController],
  providers: [AuthorsRepository, AuthorsService],
  exports: [AuthorsRepository, AuthorsService],
})
export class AuthorsModule {}
