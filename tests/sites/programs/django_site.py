"""A Django site with allauth's own pages and the admin's.

Usage: django_site.py ADDRESS:PORT LANGUAGE MINIMUM_LENGTH [PASSWORD ACCOUNT...]. The database is in the current folder.
"""

import secrets
import sys

import django
from django.conf import settings
from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.http import HttpResponse
from django.urls import include, path

address, language, minimum, *seed = sys.argv[1:]
VALIDATORS = "django.contrib.auth.password_validation"

settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=[address.split(":")[0]],
    ROOT_URLCONF=__name__,
    SITE_ID=1,
    LANGUAGE_CODE=language,
    STATIC_URL="/static/",
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.sqlite3"}},
    INSTALLED_APPS=[
        "django.contrib.admin",
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.messages",
        "django.contrib.sessions",
        "django.contrib.sites",
        "django.contrib.staticfiles",
        "allauth",
        "allauth.account",
        "allauth.socialaccount",
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
    AUTH_PASSWORD_VALIDATORS=[
        {"NAME": f"{VALIDATORS}.UserAttributeSimilarityValidator"},
        {"NAME": f"{VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": int(minimum)}},
        {"NAME": f"{VALIDATORS}.CommonPasswordValidator"},
        {"NAME": f"{VALIDATORS}.NumericPasswordValidator"},
    ],
    ACCOUNT_EMAIL_VERIFICATION="none",
    ACCOUNT_LOGIN_ATTEMPTS_LIMIT=None,
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
)
django.setup()

urlpatterns = [
    # Where allauth sends a user who has signed up or logged in.
    path("accounts/profile/", lambda request: HttpResponse(request.user.username, content_type="text/plain")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
]

call_command("migrate", verbosity=0)
for account in seed[1:]:
    get_user_model().objects.create_superuser(account, password=seed[0])
call_command("runserver", address, use_reloader=False, insecure_serving=True)
