"""A Django site with allauth's own pages. Usage: django_site.py ADDRESS:PORT MINIMUM_LENGTH, in an empty folder."""

import secrets
import sys

import django
from django.conf import settings
from django.core.management import call_command
from django.http import HttpResponse
from django.urls import include, path

address, minimum = sys.argv[1:]
VALIDATORS = "django.contrib.auth.password_validation"

settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=[address.split(":")[0]],
    ROOT_URLCONF=__name__,
    SITE_ID=1,
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.sqlite3"}},
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.messages",
        "django.contrib.sessions",
        "django.contrib.sites",
        "allauth",
        "allauth.account",
        "allauth.socialaccount",
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.locale.LocaleMiddleware",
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
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
)
django.setup()

urlpatterns = [
    # Where allauth sends a user who has signed up or logged in.
    path("accounts/profile/", lambda request: HttpResponse(request.user.username, content_type="text/plain")),
    path("accounts/", include("allauth.urls")),
]

call_command("migrate", verbosity=0)
call_command("runserver", address, use_reloader=False)
