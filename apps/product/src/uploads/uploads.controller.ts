import { Code, Rejection, toResult, type Result } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ForStaff, Public } from '@huojia/platform/auth';
import { DescribedBody, Endpoint, LenientQuery } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, NotFoundException, Param, Post, Req, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { UploadsService } from './uploads.service';

const TRANSFER_TIMEOUT_MS = 20_000;
const TOO_LARGE = new Rejection(problem('upload.tooLarge', {}, 'file'), Code.tooLarge);
const NO_FILE = new Rejection(problem('upload.missing', {}, 'file'));

@Controller()
export class UploadsController {
  constructor(private readonly uploads: UploadsService) {}

  @Post('admin/product/fileUpload')
  @LenientQuery()
  @ForStaff('editor', 'catalogue', { takesCookie: true })
  @DescribedBody(z.object({ file: z.file().describe('A raster picture') }), 'multipart/form-data')
  @Endpoint('Stores the picture in the field `file`, of up to 10 MB, and returns its URL', {
    data: z.string(),
  })
  async upload(@Req() request: FastifyRequest): Promise<Result<string>> {
    const content = await readFile(request);
    if (content instanceof Rejection) return toResult<string>(content);
    return toResult(await withDeadline(TRANSFER_TIMEOUT_MS, () => this.uploads.save(content)));
  }

  @Get('files/uploads/:name')
  @Public()
  @Endpoint('An uploaded picture. Its name is the hash of its content, so it never changes', {
    mediaType: 'image/*',
  })
  async download(
    @Param('name') name: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const found = await withDeadline(TRANSFER_TIMEOUT_MS, () => this.uploads.find(name));
    if (!found) throw new NotFoundException();
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return new StreamableFile(found.content, { type: found.type });
  }
}

async function readFile(request: FastifyRequest): Promise<Buffer | Rejection> {
  try {
    const file = await request.file();
    const content = await file?.toBuffer();
    // `toBuffer` does not throw when a chunk ends exactly at the limit, and returns the cut-off file.
    if (file?.file.truncated) return TOO_LARGE;
    return content && file?.fieldname === 'file' ? content : NO_FILE;
  } catch (error) {
    const isTooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError;
    return isTooLarge ? TOO_LARGE : NO_FILE;
  }
}
