/* What the browser's loop, its news and its commands share. */
#ifndef GAIT_APP_WEB_PAGE_H
#define GAIT_APP_WEB_PAGE_H

#include "app/app.h"

/* NULL until it has opened, and once it has ended. */
gait_app *gait_page_app(void);

#endif
