"""A Flask site with Flask-Security's own pages.

Usage: flask_site.py ADDRESS:PORT LANGUAGE MINIMUM_LENGTH [PASSWORD ACCOUNT...]. The database is in the current folder.
"""

import os
import secrets
import sys
from pathlib import Path

import flask_security
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from flask import Flask, render_template_string
from flask_babel import Babel
from flask_security import Security, SQLAlchemyUserDatastore, auth_required, hash_password
from flask_security.models import fsqla_v3
from flask_sqlalchemy import SQLAlchemy

address, language, minimum, *seed = sys.argv[1:]

# Debian's package has the translations, but not in the compiled form that gettext reads.
if language != "en":
    catalogue = Path("translations", language, "LC_MESSAGES", "flask_security.po")
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    with open(Path(flask_security.__file__).parent / catalogue, "rb") as source:
        with open(catalogue.with_suffix(".mo"), "wb") as compiled:
            write_mo(compiled, read_po(source))

app = Flask(__name__, instance_path=os.getcwd())
app.config.update(
    SECRET_KEY=secrets.token_hex(),
    BABEL_DEFAULT_LOCALE=language,
    SQLALCHEMY_DATABASE_URI=f"sqlite:///{os.getcwd()}/site.sqlite3",
    SECURITY_I18N_DIRNAME=os.path.abspath("translations"),
    SECURITY_PASSWORD_HASH="pbkdf2_sha512",
    SECURITY_PASSWORD_SALT="the same for both servers",
    SECURITY_PASSWORD_LENGTH_MIN=int(minimum),
    SECURITY_REGISTERABLE=True,
    SECURITY_CHANGEABLE=True,
    SECURITY_SEND_REGISTER_EMAIL=False,
    SECURITY_SEND_PASSWORD_CHANGE_EMAIL=False,
    SECURITY_PASSWORD_CHECK_BREACHED=False,
    SECURITY_EMAIL_VALIDATOR_ARGS={"check_deliverability": False},
)
Babel(app)
db = SQLAlchemy(app)
fsqla_v3.FsModels.set_db_info(db)


class Role(db.Model, fsqla_v3.FsRoleMixin):
    pass


class User(db.Model, fsqla_v3.FsUserMixin):
    pass


users = SQLAlchemyUserDatastore(db, User, Role)
Security(app, users)


@app.route("/")
@auth_required()
def home():
    return render_template_string('{% include "security/_messages.html" %}<h1>{{ current_user.email }}</h1>')


with app.app_context():
    db.create_all()
    for account in seed[1:]:
        users.create_user(email=account, password=hash_password(seed[0]))
    db.session.commit()

host, port = address.split(":")
app.run(host, int(port))
