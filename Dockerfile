# The default command is the API alone. `worker` is a solver worker, and `serve` runs both.
FROM python:3.11-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY deploy/requirements.txt deploy/
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-deps --requirement deploy/requirements.txt
COPY package.json pyproject.toml setup.py MANIFEST.in README.md ./
COPY client client
COPY service service
# An install goes on without the C kernel if it does not compile. An image must not.
RUN /opt/venv/bin/pip install --no-deps . \
    && /opt/venv/bin/pip check \
    && /opt/venv/bin/python -c "import little_forty.solver._kernel"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/venv /opt/venv
# For `serve` with no REDIS_URL. Mount a volume here to keep the data.
RUN install --directory --owner 10001 --group 10001 --mode 700 /data
ENV PATH=/opt/venv/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LITTLE_FORTY_HOST=0.0.0.0 \
    LITTLE_FORTY_DATA_DIR=/data \
    PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; from little_forty.settings.text import variables; c = h.HTTPConnection('127.0.0.1', int(variables()['port'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["little-forty"]
CMD ["api"]
