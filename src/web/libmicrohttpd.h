/* The functions of libmicrohttpd that are used, each loaded on demand. */
#pragma once

#include <microhttpd.h>

#include "mudmarch/core/on_demand.h"

#define MHD_add_response_header ON_DEMAND(MICROHTTPD_FILE, MHD_add_response_header)
#define MHD_create_post_processor ON_DEMAND(MICROHTTPD_FILE, MHD_create_post_processor)
#define MHD_create_response_from_buffer ON_DEMAND(MICROHTTPD_FILE, MHD_create_response_from_buffer)
#define MHD_create_response_from_fd64 ON_DEMAND(MICROHTTPD_FILE, MHD_create_response_from_fd64)
#define MHD_destroy_post_processor ON_DEMAND(MICROHTTPD_FILE, MHD_destroy_post_processor)
#define MHD_destroy_response ON_DEMAND(MICROHTTPD_FILE, MHD_destroy_response)
#define MHD_get_connection_values ON_DEMAND(MICROHTTPD_FILE, MHD_get_connection_values)
#define MHD_lookup_connection_value ON_DEMAND(MICROHTTPD_FILE, MHD_lookup_connection_value)
#define MHD_post_process ON_DEMAND(MICROHTTPD_FILE, MHD_post_process)
#define MHD_queue_response ON_DEMAND(MICROHTTPD_FILE, MHD_queue_response)
#define MHD_start_daemon ON_DEMAND(MICROHTTPD_FILE, MHD_start_daemon)
#define MHD_stop_daemon ON_DEMAND(MICROHTTPD_FILE, MHD_stop_daemon)
