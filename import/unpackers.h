/* The functions of libarchive and zlib that are used, each loaded on demand. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include "mudmarch/core/on_demand.h"

#define archive_entry_is_encrypted ON_DEMAND(ARCHIVE_FILE, archive_entry_is_encrypted)
#define archive_entry_pathname ON_DEMAND(ARCHIVE_FILE, archive_entry_pathname)
#define archive_format ON_DEMAND(ARCHIVE_FILE, archive_format)
#define archive_read_data ON_DEMAND(ARCHIVE_FILE, archive_read_data)
#define archive_read_free ON_DEMAND(ARCHIVE_FILE, archive_read_free)
#define archive_read_new ON_DEMAND(ARCHIVE_FILE, archive_read_new)
#define archive_read_next_header ON_DEMAND(ARCHIVE_FILE, archive_read_next_header)
#define archive_read_open ON_DEMAND(ARCHIVE_FILE, archive_read_open)
#define archive_read_set_seek_callback ON_DEMAND(ARCHIVE_FILE, archive_read_set_seek_callback)
#define archive_read_support_format_empty ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_empty)
#define archive_read_support_format_raw ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_raw)
#define archive_read_support_format_tar ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_tar)
#define archive_read_support_format_zip ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_zip)

#define gzclose ON_DEMAND(ZLIB_FILE, gzclose)
#define gzdirect ON_DEMAND(ZLIB_FILE, gzdirect)
#define gzerror ON_DEMAND(ZLIB_FILE, gzerror)
#define gzoffset ON_DEMAND(ZLIB_FILE, gzoffset)
#define gzopen ON_DEMAND(ZLIB_FILE, gzopen)
#define gzread ON_DEMAND(ZLIB_FILE, gzread)
#define gzseek ON_DEMAND(ZLIB_FILE, gzseek)
