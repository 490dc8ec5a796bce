# One image for both: the default command is the API, and `worker` is the solver worker.
FROM python:3.11-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY deploy/requirements.txt deploy/
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-deps --requirement deploy/requirements.txt
COPY pyproject.toml setup.py MANIFEST.in README.md ./
COPY service service
# An install goes on without the C kernel if it does not compile. An image must not.
RUN /opt/venv/bin/pip install --no-deps . \
    && /opt/venv/bin/pip check \
    && /opt/venv/bin/python -c "import little_forty.solver._kernel"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LITTLE_FORTY_HOST=0.0.0.0 \
    LITTLE_FORTY_PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['LITTLE_FORTY_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["little-forty"]
CMD ["api"]
