import { Module } from '@nestjs/common';
import { AuthorsModule } from '../authors/authors.module';
import { FollowsController } from './follows.controller';
import { FollowsRepository } from './follows.repository';
import { FollowsService } from './follows.service';

@Module({
  imports: [AuthorsModule],
  controllers: [FollowsController],
  providers: [FollowsRepository, FollowsService],
  exports: [FollowsRepository],
})
export class FollowsModule {}
