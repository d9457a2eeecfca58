/* The functions of libarchive that are used, each loaded on demand. */
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "mudmarch/core/on_demand.h"

#define archive_entry_is_encrypted ON_DEMAND(ARCHIVE_FILE, archive_entry_is_encrypted)
#define archive_entry_pathname ON_DEMAND(ARCHIVE_FILE, archive_entry_pathname)
#define archive_error_string ON_DEMAND(ARCHIVE_FILE, archive_error_string)
#define archive_filter_bytes ON_DEMAND(ARCHIVE_FILE, archive_filter_bytes)
#define archive_format ON_DEMAND(ARCHIVE_FILE, archive_format)
#define archive_read_data ON_DEMAND(ARCHIVE_FILE, archive_read_data)
#define archive_read_free ON_DEMAND(ARCHIVE_FILE, archive_read_free)
#define archive_read_new ON_DEMAND(ARCHIVE_FILE, archive_read_new)
#define archive_read_next_header ON_DEMAND(ARCHIVE_FILE, archive_read_next_header)
#define archive_read_open_filename ON_DEMAND(ARCHIVE_FILE, archive_read_open_filename)
#define archive_read_support_filter_gzip ON_DEMAND(ARCHIVE_FILE, archive_read_support_filter_gzip)
#define archive_read_support_format_empty ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_empty)
#define archive_read_support_format_raw ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_raw)
#define archive_read_support_format_tar ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_tar)
#define archive_read_support_format_zip ON_DEMAND(ARCHIVE_FILE, archive_read_support_format_zip)
