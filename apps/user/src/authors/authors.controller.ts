import { Author, AuthorQuery, toResult, type Result } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { AuthorsService } from './authors.service';

@Controller('api/user/author')
export class AuthorsController {
  constructor(private readonly authors: AuthorsService) {}

  @Get()
  @Public()
  @Endpoint('Returns the name of a brand, or of a shopper who has registered, posted or followed', {
    data: Author,
  })
  async get(@ValidQuery(AuthorQuery) { authorId }: AuthorQuery): Promise<Result<Author>> {
    return toResult(await this.authors.find(authorId));
  }
}
